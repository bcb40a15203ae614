import * as vscode from "vscode";
import { messageOf, SourceError } from "../core/errors";
import { ConfigError } from "../workspace/config";
import { complain, log, sentence, SHOW_LOG, warn } from "./messages";
import { SECTION } from "./settings";

type Handler = (...args: never[]) => unknown;

/** Registers commands by their short names. Whatever one throws reaches the user as one message. */
export function registerCommands(handlers: Record<string, Handler>): vscode.Disposable[] {
  return Object.entries(handlers).map(([name, handler]) =>
    vscode.commands.registerCommand(`${SECTION}.${name}`, async (...args: never[]) => {
      try {
        await handler(...args);
      } catch (error) {
        if (error instanceof SourceError) return warn(`The file was left as it is: ${sentence(error.message)}`);
        if (error instanceof ConfigError) return complain(sentence(error.message));
        if (error instanceof Error) log.error(error);
        complain(`A11y Fixer could not finish: ${sentence(messageOf(error))}`, SHOW_LOG);
      }
    }),
  );
}

export function command(name: string, title: string, ...args: unknown[]): vscode.Command {
  return { command: `${SECTION}.${name}`, title, arguments: args };
}

export function runCommand(name: string, ...args: unknown[]): Thenable<unknown> {
  return vscode.commands.executeCommand(`${SECTION}.${name}`, ...args);
}

/** Sets a key that the manifest's `when` clauses read. */
export function setContext(name: string, value: unknown): void {
  void vscode.commands.executeCommand("setContext", `${SECTION}.${name}`, value);
}
