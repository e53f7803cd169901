/** `h("tag.class", { property or attribute }, ...children)`. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(rest[0]?.constructor === Object ? rest.shift() : {})) {
    if (key in element) element[key] = value;
    else element.setAttribute(key, value);
  }
  element.append(...rest.flat().filter(Boolean));
  return element;
}

export const icon = (name) => h(`i.fa-solid.fa-${name}`, { ariaHidden: "true" });

export const button = (label, onclick, rest = {}) => h("button", { type: "button", onclick, ...rest }, label);

export const iconButton = (name, label, onclick, rest = {}) =>
  button(icon(name), onclick, { ariaLabel: label, title: label, ...rest });

export const select = (options, chosen, rest) =>
  h(
    "select",
    rest,
    Object.entries(options).map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );

export const draggable = (data) => ({
  draggable: true,
  ondragstart: (event) => event.dataTransfer.setData("text/plain", JSON.stringify(data)),
});

export function onDrop(element, use) {
  element.ondragover = (event) => event.preventDefault();
  element.ondrop = (event) => {
    event.preventDefault();
    const text = event.dataTransfer.getData("text/plain");
    return use(text.startsWith("{") ? JSON.parse(text) : {}, event);
  };
  return element;
}

const closeMenu = () => document.querySelector("div#context-menu")?.remove();
addEventListener("click", closeMenu);
addEventListener("keydown", ({ key }) => key === "Escape" && closeMenu());

/** Shows a menu above every window, by the pointer. One that a key opened has no pointer, and stands by its target. */
export function showAt(menu, target, event) {
  document.body.append(Object.assign(menu, { popover: "manual" }));
  menu.showPopover();
  const { left, bottom } = target.getBoundingClientRect();
  const [x, y] = event?.clientX || event?.clientY ? [event.clientX, event.clientY] : [left, bottom];
  menu.style.left = `${Math.min(x, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(y, innerHeight - menu.offsetHeight)}px`;
}

export function contextMenu(event, entries) {
  event.preventDefault();
  event.stopPropagation();
  closeMenu();
  void ui.context?.close();
  if (!entries.length) return;
  const menu = h(
    "div",
    { id: "context-menu" },
    entries.map(([label, choose]) => button(label, choose)),
  );
  showAt(menu, event.target, event);
  menu.firstChild.focus();
}

export const withMenu = (element, entries) =>
  Object.assign(element, { oncontextmenu: (event) => contextMenu(event, entries(event)) });

export const menuButton = (name, label, entries) => iconButton(name, label, (event) => contextMenu(event, entries()));

export const saveDataToFile = (data, type, download) =>
  h("a", { href: URL.createObjectURL(new Blob([data], { type })), download }).click();

/** Draws now, and again soon after any of the hooks, once however many of them fire. */
export function redrawOn(hooks, draw) {
  let isDue = false;
  const later = () => {
    if (!isDue) queueMicrotask(() => ((isDue = false), draw()));
    isDue = true;
  };
  for (const name of hooks) Hooks.on(name, (type) => type === "ChatMessage" || later());
  return draw();
}
