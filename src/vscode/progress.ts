import * as vscode from "vscode";
import { asPlainText } from "./messages";

export interface Progress {
  signal: AbortSignal;
  say(message: string): void;
  /** Starts a stage of so many steps, and returns what to call as each one ends. */
  stage(label: string, steps: number): () => void;
}

/** Runs work under a notification with a Cancel button. */
export async function withCancel<T>(title: string, work: (progress: Progress) => Promise<T>): Promise<T> {
  const options = { title: asPlainText(title), location: vscode.ProgressLocation.Notification, cancellable: true };
  return vscode.window.withProgress(options, (progress, token) => {
    const cancel = new AbortController();
    token.onCancellationRequested(() => cancel.abort());
    return work({
      signal: cancel.signal,
      say: (message) => progress.report({ message: asPlainText(message) }),
      stage(label, steps) {
        let done = 0;
        progress.report({ message: `${label} 0 of ${steps}` });
        return () => progress.report({ message: `${label} ${++done} of ${steps}`, increment: 100 / steps });
      },
    });
  });
}
