import type { AskModel } from "../../../core/model";
import { PatchAction, validated } from "../schemas";
import type { Player } from "./player";

const PAGE_RULES = "You fix accessibility faults in HTML. Reply with the whole fixed page and nothing else.";
const PATCH_RULES = `You fix accessibility faults in HTML, one edit at a time. Reply with one JSON object and nothing else:
{"action_type": "add_attribute" | "update_attribute" | "replace_text", "css_selector": "…", "attribute": "…", "new_value": "…"}`;

/** A model alone, with none of the fixer's help. */
export function modelPlayer(name: string, ask: AskModel): Player {
  async function reply(rules: string, ...parts: string[]): Promise<string> {
    const answer = await ask({
      messages: [
        { role: "system", content: rules },
        { role: "user", content: parts.join("\n\n") },
      ],
    });
    if ("failure" in answer) throw new Error(answer.failure.message);
    return answer.text;
  }

  return {
    name,
    async act(observation, brief) {
      if ("html_source" in observation) {
        const text = await reply(PAGE_RULES, brief, observation.violation_summary, observation.html_source);
        return { fixed_html: /<(!doctype|html)\b.*<\/html>/is.exec(text)?.[0] ?? text };
      }
      const text = await reply(PATCH_RULES, brief, JSON.stringify(observation.audit_issues), observation.current_html);
      return validated(PatchAction, objectIn(text), "The reply is not an action");
    },
  };
}

function objectIn(text: string): unknown {
  try {
    return JSON.parse(/\{.*\}/s.exec(text)?.[0] ?? "");
  } catch {
    return undefined;
  }
}
