import type { CDPSession } from "playwright-core";

/**
 * A JavaScript world of our own in one frame. It shares the page's DOM and none of its globals or prototypes, so the
 * page's scripts can neither see nor alter what runs here.
 */
export class World {
  private constructor(
    private readonly session: CDPSession,
    private readonly contextId: number,
  ) {}

  static async create(session: CDPSession, frameId: string): Promise<World> {
    const { executionContextId } = await session.send("Page.createIsolatedWorld", { frameId, worldName: "a11y-fixer" });
    const world = new World(session, executionContextId);
    // A compiler that keeps function names wraps them in this helper.
    await world.load("globalThis.__name = (it) => it");
    return world;
  }

  async load(script: string): Promise<void> {
    await this.evaluate(`${script}\n;undefined`, true);
  }

  /** The function travels as text: it can use nothing from its module. */
  async call<Args extends unknown[], Result>(work: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>> {
    // One string crosses the protocol much faster than a tree of values.
    const call = `(async () => JSON.stringify([await ${invocation(work, args)}]))()`;
    return (JSON.parse((await this.evaluate(call, true)).value as string) as [Awaited<Result>])[0];
  }

  /** A world in the frame whose element `find` returns, unless that frame did not load or is another site's. */
  async enter<Args extends unknown[]>(
    find: (...args: Args) => Element | null,
    ...args: Args
  ): Promise<World | undefined> {
    const { objectId } = await this.evaluate(invocation(find, args), false);
    if (!objectId) return undefined;
    const { node } = await this.session.send("DOM.describeNode", { objectId });
    if (!node.frameId || !node.contentDocument || node.contentDocument.documentURL?.startsWith("chrome-error:")) {
      return undefined;
    }
    return World.create(this.session, node.frameId);
  }

  private async evaluate(expression: string, returnByValue: boolean): Promise<{ value?: unknown; objectId?: string }> {
    const { result, exceptionDetails } = await this.session.send("Runtime.evaluate", {
      expression,
      contextId: this.contextId,
      returnByValue,
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result;
  }
}

export function invocation(work: (...args: never) => unknown, args: unknown[]): string {
  return `(${work.toString()})(...${JSON.stringify(args)})`;
}
