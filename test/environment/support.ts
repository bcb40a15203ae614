import { once } from "node:events";
import { WebSocket } from "ws";
import { patchesBetween } from "../../src/arena/environment/players/patches";
import { Folder } from "../support/command";

/** Starts the built command on a free loopback port. */
export async function startServer(...flags) {
  const { child, done } = new Folder().start(["serve", "--port", "0", ...flags]);
  const line = await Promise.race([
    once(child.stdout, "data"),
    done.then(({ stderr }) => Promise.reject(Error(stderr))),
  ]);
  const url = /http:\S+/.exec(line[0])[0];
  return {
    url,
    pid: child.pid,
    connect: (options) => connect(url, options),
    async call(route, body, headers = {}) {
      const text = typeof body === "string" ? body : JSON.stringify(body);
      const response = await fetch(url + route, { method: body === undefined ? "GET" : "POST", body: text, headers });
      return { status: response.status, ...(await response.json()) };
    },
    stop: () => (child.kill("SIGTERM"), done),
  };
}

async function connect(url, options) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/ws`, options);
  await once(socket, "open");
  const send = async (frame) => {
    socket.send(typeof frame === "string" ? frame : JSON.stringify(frame));
    return JSON.parse((await once(socket, "message"))[0]).data;
  };
  return {
    socket,
    send,
    reset: (task_id, seed) => send({ type: "reset", data: { task_id, seed } }),
    step: (data) => send({ type: "step", data }),
    submit: (fixed_html) => send({ type: "step", data: { fixed_html } }),
    patch: (css_selector, attribute, new_value) =>
      send({ type: "step", data: { action_type: "add_attribute", css_selector, attribute, new_value } }),
    state: () => send({ type: "state" }),
    close: () => (socket.send('{"type":"close"}'), once(socket, "close")),
  };
}

export function solutionOf({ kind, html, solution }) {
  return kind === "page" ? [{ fixed_html: solution }] : patchesBetween(html, solution);
}

/** Replaces text that must be there, so that a test cannot pass by changing nothing. */
export function edit(text, ...pairs) {
  return pairs.reduce((result, [from, to]) => {
    const next = result.replace(from, to);
    if (next === result) throw new Error(`${from} is not in the page`);
    return next;
  }, text);
}
