import type { Grading } from "./grading/audit";
import type { Observation } from "./schemas";
import type { Task } from "./tasks";

/** Typed clients refuse a field that they do not know, so a rejection is told in the fields that they do. */
export function observe(task: Task, html: string, { nodes, issues }: Grading, rejection: string[]): Observation {
  if (task.kind === "patch") {
    const reasons = rejection.map((message) => ({ code: "Rejected", message, selector: "html" }));
    return { current_html: html, audit_issues: [...reasons, ...issues], total_issues: issues.length };
  }

  const firsts = nodes.filter(({ rule }, index) => nodes.findIndex((it) => it.rule === rule) === index);
  const violations = firsts.map(({ rule, impact, description, help, helpUrl }) => {
    const css_selectors = nodes.filter((it) => it.rule === rule).map(({ selector }) => selector);
    return {
      rule_id: rule,
      impact,
      description,
      help,
      help_url: helpUrl,
      css_selectors,
      node_count: css_selectors.length,
    };
  });
  const lines = [
    ...(rejection.length > 0 ? [`Rejected, and the page is as it was: ${rejection.join(" ")}`] : []),
    ...violations.map((it) => `[${it.impact}] ${it.rule_id}: ${it.help} (${it.css_selectors.join(", ")})`),
  ];
  return {
    html_source: html,
    violations,
    task_id: task.id,
    task_description: task.description,
    violation_count: violations.length,
    violation_summary: lines.join("\n") || "No violations.",
  };
}
