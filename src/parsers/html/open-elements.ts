// The elements that are open while a page is parsed. It knows where the innermost of each name is,
// so a tag costs the same however deep it lies.
import { BLOCKS, type Element } from './element.ts';

/** The depth of the root, which is never closed, and so also stands for "none is open". */
const ROOT = 0;

export function createOpenElements(root: Element) {
  const stack: Element[] = [];
  const depthsByName = new Map<string, number[]>();
  const blockDepths: number[] = [];

  const depthOf = (name: string) => depthsByName.get(name)?.at(-1) ?? ROOT;

  function pop() {
    const name = stack.pop()?.name ?? '';
    depthsByName.get(name)?.pop();
    if (BLOCKS.has(name)) blockDepths.pop();
  }

  return {
    pop,
    depth: () => stack.length,
    innermost: () => stack.at(-1) ?? root,

    /** The depth of the innermost element with this name, with any of these, and of any block. */
    depthOf,
    depthOfAny: (names: readonly string[]) => Math.max(...names.map(depthOf)),
    depthOfBlock: () => blockDepths.at(-1) ?? ROOT,

    push(element: Element) {
      const depth = stack.push(element);
      const depths = depthsByName.get(element.name);

      if (depths) depths.push(depth);
      else depthsByName.set(element.name, [depth]);
      if (BLOCKS.has(element.name)) blockDepths.push(depth);
    },

    /** Closes the element at `depth` and all inside it, unless the fence is inside it. */
    closeAt(depth: number, fence: number) {
      if (depth === ROOT || depth < fence) return;
      while (stack.length >= depth) pop();
    },
  };
}
