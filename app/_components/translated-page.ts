/**
 * "Translate this page" swaps text nodes for elements of its own. React then throws when it removes such a node, or
 * inserts before it, and takes the whole page down. Here a node that has gone is passed over.
 */
export function surviveTranslation(): () => void {
  const { removeChild, insertBefore } = Node.prototype;
  Object.assign(Node.prototype, {
    removeChild(this: Node, child: Node): Node {
      return child.parentNode === this ? removeChild.call(this, child) : child;
    },
    insertBefore(this: Node, node: Node, next: Node | null): Node {
      return insertBefore.call(this, node, next?.parentNode === this ? next : null);
    },
  });
  return () => void Object.assign(Node.prototype, { removeChild, insertBefore });
}
