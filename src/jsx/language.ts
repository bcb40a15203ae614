import type { Finding } from "../core/finding";
import type { Document, Language } from "../core/language";
import { leave } from "../core/proposal";
import { fixFor } from "./fixes";
import { type LoadWasm, verifyJsx } from "./gate/verify";
import { findingsOf } from "./lint/find";
import type { JsxElement } from "./syntax/element";
import { JsxFile } from "./syntax/file";
import { tasksOf } from "./task";

export function createJsxLanguage(loadWasm: LoadWasm): Language {
  return {
    extensions: ["jsx", "tsx", "js", "mjs", "cjs", "ts"],
    open(source, project): Document {
      const file = new JsxFile(source, project);
      const elementWith = (finding: Finding): JsxElement => {
        const element = file.elementWith(finding);
        if (!element) throw new RangeError(`The finding at line ${finding.line} belongs to another text.`);
        return element;
      };
      return {
        source,
        findings: () => findingsOf(file),
        fix: (finding) => fixFor(elementWith(finding), finding),
        suggest: () => [],
        unnamed: () => undefined,
        name: () => leave("it takes no name"),
        ignore: () => [],
        tasks: () => tasksOf(file),
        verify: (candidate, options = {}) => verifyJsx(file, candidate, options, loadWasm),
      };
    },
  };
}
