import type { Browser } from "playwright-core";
import { BrowserError } from "./errors";
import { launchBrowser } from "./launch";
import { Tab, type TabOptions } from "./tab";
import type { Audit, AuditOptions, PageInput } from "./types";

export interface AuditorOptions {
  /** The browser's path. Without it, one is looked for. */
  executable?: string;
  /** Let pages reach the network. */
  allowNetwork?: boolean;
  /** How long one page may take to load and be audited; 0 for no limit. */
  timeoutMs?: number;
}

const DEFAULT_TIMEOUT_MS = 30_000;

/** One long-lived browser. It starts on first use, and again after a crash. */
export class Auditor {
  private launched?: Promise<Browser>;
  private closed = false;

  constructor(private readonly options: AuditorOptions = {}) {}

  /** An isolated context for a series of pages. Reusing one is much cheaper than `audit`. */
  tab(options: Partial<TabOptions> = {}): Tab {
    const { allowNetwork = false, timeoutMs = DEFAULT_TIMEOUT_MS } = this.options;
    return new Tab(() => this.browser(), { allowNetwork, timeoutMs, ...options });
  }

  /** Audits one page in a context of its own. */
  async audit(page: PageInput, options?: AuditOptions): Promise<Audit> {
    const tab = this.tab();
    try {
      return await tab.audit(page, options);
    } finally {
      await tab.close();
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await (await this.launched?.catch(() => undefined))?.close();
  }

  private browser(): Promise<Browser> {
    if (this.closed) return Promise.reject(new BrowserError("The browser was closed."));
    if (this.launched) return this.launched;
    const { executable, allowNetwork } = this.options;
    const forget = (): void => (this.launched = undefined);
    // Requests are refused one by one as well, but WebSockets and WebRTC do not pass through there.
    this.launched = launchBrowser({ executable, network: allowNetwork ? "all" : "none" });
    this.launched.then((browser) => browser.on("disconnected", forget), forget);
    return this.launched;
  }
}
