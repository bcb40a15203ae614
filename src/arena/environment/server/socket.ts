import pLimit from "p-limit";
import type { WebSocket } from "ws";
import { messageOf } from "../../../core/errors";
import { type Arena, Seat } from "../arena";
import { ArenaError } from "../errors";

/** Plays one client's episodes. Frames have no ids, so each gets exactly one answer, in order. */
export function playOverSocket(socket: WebSocket, arena: Arena): void {
  const seat = new Seat();
  const inTurn = pLimit(1);

  async function answer(frame: string): Promise<object | undefined> {
    const { type, data } = parse(frame);
    if (type === "reset") return { type: "observation", data: await arena.reset(seat, data) };
    if (type === "step") return { type: "observation", data: await arena.step(seat, data) };
    if (type === "state") return { type: "state", data: arena.state(seat) };
    if (type === "close") return void socket.close();
    throw new ArenaError("UNKNOWN_TYPE", "A frame's type must be reset, step, state or close.");
  }

  async function receive(frame: string): Promise<void> {
    if (socket.readyState !== socket.OPEN) return;
    try {
      const reply = await answer(frame);
      if (reply) socket.send(JSON.stringify(reply));
    } catch (error) {
      const code = error instanceof ArenaError ? error.code : "EXECUTION_ERROR";
      socket.send(JSON.stringify({ type: "error", data: { message: messageOf(error), code } }));
      if (code === "CAPACITY_REACHED") socket.close(1013);
    }
  }

  socket.on("message", (frame: Buffer) => void inTurn(receive, frame.toString()));
  socket.on("close", () => void inTurn(() => arena.free(seat)));
}

function parse(frame: string): { type?: unknown; data?: unknown } {
  try {
    return (JSON.parse(frame) as object | null) ?? {};
  } catch (error) {
    throw new ArenaError("INVALID_JSON", `The frame is not JSON: ${messageOf(error)}.`);
  }
}
