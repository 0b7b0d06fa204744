// The stack of open elements during parsing. It indexes their depths by tag name, so that the time
// for a tag does not grow with its depth.
import { BLOCK_TAGS, type Element } from './element.ts';

/** The depth of the root, which is never closed. It also means "no such element is open". */
const ROOT = 0;

export function createOpenElements(root: Element) {
  const stack: Element[] = [];
  const depthsByName = new Map<string, number[]>();
  const blockDepths: number[] = [];

  const depthOf = (name: string) => depthsByName.get(name)?.at(-1) ?? ROOT;

  function pop() {
    const name = stack.pop()?.name ?? '';
    depthsByName.get(name)?.pop();
    if (BLOCK_TAGS.has(name)) blockDepths.pop();
  }

  return {
    pop,
    depth: () => stack.length,
    innermost: () => stack.at(-1) ?? root,

    /** The depth of the innermost element with one name, with any of several, and of any block. */
    depthOf,
    depthOfAny: (names: readonly string[]) => Math.max(...names.map(depthOf)),
    depthOfBlock: () => blockDepths.at(-1) ?? ROOT,

    push(element: Element) {
      const depth = stack.push(element);
      const depths = depthsByName.get(element.name);

      if (depths) depths.push(depth);
      else depthsByName.set(element.name, [depth]);
      if (BLOCK_TAGS.has(element.name)) blockDepths.push(depth);
    },

    /** Closes the element at `depth` and all inside it, unless that would close `boundary`. */
    closeAt(depth: number, boundary: number) {
      if (depth === ROOT || depth < boundary) return;
      while (stack.length >= depth) pop();
    },
  };
}
