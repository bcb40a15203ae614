import * as vscode from "vscode";
import { isWithin, movedUri } from "../documents";
import type { Review } from "../review/review";

/** The reviews that the view lists, one a file. */
export class Batch implements vscode.Disposable {
  private reviews = new Map<string, Review>();
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly renames = vscode.workspace.onDidRenameFiles(({ files }) => {
    for (const { oldUri, newUri } of files) this.move(oldUri, newUri);
  });
  private running = false;

  get isRunning(): boolean {
    return this.running;
  }

  set isRunning(running: boolean) {
    this.running = running;
    this.changed.fire();
  }

  all(): Review[] {
    return [...this.reviews.values()];
  }

  get(uri: vscode.Uri): Review | undefined {
    return this.reviews.get(uri.toString());
  }

  /** Takes the place of the file's earlier review, keeping what was unticked there. */
  put(review: Review): void {
    const earlier = this.get(review.uri);
    for (const fix of review.fixes) review.pick(fix, earlier?.isPicked(fix) ?? true);
    this.reviews.set(review.uri.toString(), review);
    this.changed.fire();
  }

  remove(reviews: Review[]): void {
    for (const review of reviews) if (this.get(review.uri) === review) this.reviews.delete(review.uri.toString());
    this.changed.fire();
  }

  dispose(): void {
    this.changed.dispose();
    this.renames.dispose();
  }

  private move(from: vscode.Uri, to: vscode.Uri): void {
    const all = this.all();
    for (const review of all) if (isWithin(review.uri, from)) review.uri = movedUri(review.uri, from, to);
    this.reviews = new Map(all.map((review) => [review.uri.toString(), review]));
    this.changed.fire();
  }
}
