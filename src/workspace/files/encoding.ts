import { isUtf8 } from "node:buffer";
import { SourceError } from "../../core/errors";
import { BYTE_ORDER_MARK } from "../../core/text";

/** Source text with its byte order mark. Only UTF-8 is accepted, since only that is written back byte for byte. */
export function decodeSource(bytes: Buffer): string {
  if (utf16Order(bytes)) throw new SourceError("is UTF-16, not UTF-8; save it as UTF-8");
  if (bytes.includes(0) && (!isUtf8(bytes) || isMostlyControls(bytes))) {
    throw new SourceError("is a binary file, not UTF-8 text");
  }
  if (!isUtf8(bytes)) throw new SourceError(`is not UTF-8 (line ${firstBadLine(bytes)}); save it as UTF-8`);
  return bytes.toString("utf8");
}

/** A settings file's text, without a byte order mark. */
export function decodeSettings(bytes: Buffer): string {
  const text = decodeUtf16(bytes) ?? decodeSource(bytes);
  return text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text;
}

/** Undefined for any other encoding. Notepad and PowerShell save settings this way. */
export function decodeUtf16(bytes: Buffer): string | undefined {
  const order = utf16Order(bytes);
  return order && new TextDecoder(order).decode(bytes);
}

/** Told by the byte order mark, or by the zero that UTF-16 puts beside each ASCII letter. */
function utf16Order([a, b, c, d]: Buffer): "utf-16le" | "utf-16be" | undefined {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return "utf-16be";
  return undefined;
}

/** Real source now and then holds a raw NUL in a string, so one alone does not make a file binary. */
function isMostlyControls(bytes: Buffer): boolean {
  const head = bytes.subarray(0, 8000);
  return head.filter((byte) => byte < 0x09).length > head.length / 50;
}

function firstBadLine(bytes: Buffer): number {
  const lines = bytes.toString("latin1").split(/\r\n?|\n/);
  return lines.findIndex((line) => !isUtf8(Buffer.from(line, "latin1"))) + 1;
}
