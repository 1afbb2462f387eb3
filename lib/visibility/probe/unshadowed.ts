/**
 * A form's fields hide its own properties: with `<input name="children">`, `form.children` is that field.
 * This gives a view of a form that reads past them. Other elements need none.
 */
export function unshadowed(element: Element): Element {
  if (!(element instanceof HTMLFormElement)) return element;
  return new Proxy(element, {
    get(form, name) {
      const value: unknown = Reflect.get(HTMLFormElement.prototype, name, form);
      return typeof value === "function" ? value.bind(form) : value;
    },
  });
}
