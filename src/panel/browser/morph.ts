// Updates a DOM tree in place to match another. This keeps the user's state: the focus, a half-typed
// message, an opened line and a scroll position.

/** The browser sets these attributes, so the server's values are ignored. */
const isBrowserState = (attribute: string) => attribute === 'open' || attribute === 'aria-busy';

/** Does not use `node.id`, because in a form that gives the field named "id". */
const idOf = (node: Node) => (node instanceof Element ? node.getAttribute('id') : null);

function morphAttributes(old: Element, fresh: Element) {
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !isBrowserState(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !isBrowserState(name)) old.setAttribute(name, value);
  }
}

/** An element with an id is matched by it, and any other node by its type and position. */
function morphChildren(old: Element, fresh: Element) {
  const unmatched = [...old.childNodes];

  const wanted = [...fresh.childNodes].map((child) => {
    const at = unmatched.findIndex(
      (one) => one.nodeName === child.nodeName && idOf(one) === idOf(child),
    );
    const [match] = at < 0 ? [] : unmatched.splice(at, 1);
    if (match) morph(match, child);
    return match ?? child;
  });

  for (const child of unmatched) child.remove();

  // Moving a node removes its focus, so a text node is moved instead where that is enough.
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
    // The browser fills these elements, and the server sends them empty.
    if (old.matches('output, [data-loaded]')) return;

    morphAttributes(old, fresh);
    if (!old.matches('textarea')) morphChildren(old, fresh);
  } else {
    old.nodeValue = fresh.nodeValue;
  }
}
