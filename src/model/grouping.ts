import type { Operation, Task } from "../core/task";
import { contains } from "../core/text";

/** Sorts operations into fixes that can stand or fall alone. */
export function independentGroups(task: Task, operations: Operation[]): Operation[][] {
  let groups: Operation[][] = [];
  for (const operation of operations) {
    const joined = groups.filter((group) =>
      group.some((other) => needs(task, operation, other) || needs(task, other, operation)),
    );
    groups = [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), operation]];
  }
  return groups;
}

export function elementsOf(operation: Operation): number[] {
  return operation.op === "link_label" ? [operation.element, operation.label] : [operation.element];
}

/** Whether one element, by number, lies within another. */
export function isInside(task: Task, inner: number, outer: number): boolean {
  const [child, parent] = [task.elements[inner - 1], task.elements[outer - 1]];
  return inner !== outer && child !== undefined && parent !== undefined && contains(parent, child);
}

/** Roles that mean nothing without the roles of what they hold. */
const CONTAINER_ROLES = /^(tablist|menu|menubar|listbox|radiogroup|tree|grid|row)$/;

function needs(task: Task, one: Operation, other: Operation): boolean {
  if (elementsOf(one).includes(other.element)) return true;
  if (one.op !== "set_attribute") return false;
  if (one.name === "role") return CONTAINER_ROLES.test(one.value) && isInside(task, other.element, one.element);
  const id = one.name === "id" ? one.value.replace(/^\{(.*)\}$/, "$1") : "";
  return (
    id !== "" &&
    other.op === "set_attribute" &&
    /for$|^aria-(.*by|controls|owns|errormessage|details)$/i.test(other.name) &&
    other.value.includes(id)
  );
}
