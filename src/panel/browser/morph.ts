// Makes one tree like another by the smallest changes, so that what the reader is doing survives:
// the focus, a half-typed message, an opened line, a scrolled list.

/** The reader's doing, and not the server's. */
const isReaders = (attribute: string) => attribute === 'open' || attribute === 'aria-busy';

/** Not `node.id`, which in a form is its field of that name. */
const idOf = (node: Node) => (node instanceof Element ? node.getAttribute('id') : null);

function morphAttributes(old: Element, fresh: Element) {
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !isReaders(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !isReaders(name)) old.setAttribute(name, value);
  }
}

/** An element with an id is matched by it, and any other node by its kind and place. */
function morphChildren(old: Element, fresh: Element) {
  const unused = [...old.childNodes];

  const wanted = [...fresh.childNodes].map((child) => {
    const at = unused.findIndex(
      (one) => one.nodeName === child.nodeName && idOf(one) === idOf(child),
    );
    const [match] = at < 0 ? [] : unused.splice(at, 1);
    if (match) morph(match, child);
    return match ?? child;
  });

  for (const child of unused) child.remove();

  // To move a node is to take the focus from it, so those that can stay put do.
  for (const [index, child] of wanted.entries()) {
    const present = old.childNodes[index] ?? null;
    if (present instanceof Text && present !== child && wanted.includes(present, index)) {
      present.remove();
    }
    if (old.childNodes[index] !== child) old.insertBefore(child, old.childNodes[index] ?? null);
  }
}

export function morph(old: Node, fresh: Node): void {
  if (old.isEqualNode(fresh)) return;

  if (old instanceof Element && fresh instanceof Element) {
    // These are filled here in the browser.
    if (old.matches('output, [data-loaded]')) return;

    morphAttributes(old, fresh);
    if (!old.matches('textarea')) morphChildren(old, fresh);
  } else {
    old.nodeValue = fresh.nodeValue;
  }
}
