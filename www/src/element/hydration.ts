// As React hydrates a server's HTML, it warns of every attribute in `element.attributes` that it didn't render. A
// widget may have come alive by then, and its role and value must be real attributes, since Testing Library and
// Playwright see no others. So they are left out of that one list, and only until React has taken the element.

const hasKey = (node: Node, prefix: string) => Object.keys(node).some((key) => key.startsWith(prefix));

/** React marks its root before it hydrates, and each element after it has compared that element's attributes. */
function awaitsReact(element: Element): boolean {
  if (hasKey(element, "__reactFiber$")) return false;
  for (let node = element.parentNode; node; node = node.parentNode) if (hasKey(node, "__reactContainer$")) return true;
  return false;
}

export function attributesToList(element: Element, all: NamedNodeMap, isOurs: (name: string) => boolean): NamedNodeMap {
  if (!awaitsReact(element)) return all;
  const listed = [...all].filter(({ name }) => !isOurs(name));
  const members = {
    item: (index: number) => listed[index] ?? null,
    getNamedItem: (name: string) => all.getNamedItem(name),
  };
  return Object.assign(listed, members) as unknown as NamedNodeMap;
}
