/**
 * A model that gives these replies in turn, and the last one from then on. A reply is a list of operations, raw text,
 * `{ failure }`, or a function of the request that returns one of those. `requests` holds what it was sent.
 */
export function scriptedModel(...replies) {
  const requests = [];
  const ask = async (request) => {
    const scripted = replies[Math.min(requests.push(request), replies.length) - 1];
    const reply = typeof scripted === "function" ? scripted(request) : scripted;
    if (reply.failure) return reply;
    const text = typeof reply === "string" ? reply : JSON.stringify({ operations: reply });
    return { text, usage: { promptTokens: 100, completionTokens: 10 } };
  };
  return Object.assign(ask, { requests });
}

/** The last thing that a request says to the model. */
export function lastMessage(request) {
  return request.messages.at(-1).content;
}
