import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";

/**
 * Why a request is refused, if it is. A browser names the page that made a request in `Origin`, and a page that
 * rebinds its own domain to this machine still sends that domain as `Host`.
 */
export function objectionToCaller(headers: IncomingHttpHeaders, isLoopbackOnly: boolean): string | undefined {
  const { host = "", origin, "sec-fetch-site": site = "none" } = headers;
  const name = host.replace(/:\d+$/, "").replace(/^\[|\]$/g, "");
  const isAddress = name === "localhost" || isIP(name) !== 0;
  if (isLoopbackOnly && !isAddress) return "Call this server by its address or as localhost.";
  // Some WebSocket libraries send the server's own address as their origin.
  const isOwnOrigin = origin === undefined || (isAddress && origin === `http://${host}`);
  return isOwnOrigin && site === "none" ? undefined : "Web pages may not call this server.";
}
