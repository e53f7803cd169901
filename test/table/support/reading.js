/** Reads a window as its user would. Windows are undrawn here, so these draw one's templates when asked. */

/** Runs in the tab. */
async function draw({ id, name, tab }) {
  const app = id ? foundry.applications.instances.get(id) : (bench.actor(name) ?? (await fromUuid(name))).sheet;
  if (tab) app.tabGroups.primary = tab;
  const context = id ? app.context : await app._prepareContext({});
  const root = document.createElement("div");
  for (const [part, { template }] of Object.entries(app._configureRenderParts({}))) {
    const shown = await app._preparePartContext(part, context, {});
    root.insertAdjacentHTML("beforeend", await foundry.applications.handlebars.renderTemplate(template, shown));
  }
  return root;
}

export const textOf = (element) => element.textContent.replace(/\s+/g, " ").trim();

export const textsOf = (root, selector) => [...root.querySelectorAll(selector)].map(textOf);

/** The sheet of an actor, by name or UUID, or of an item, by UUID. `tab` is the id of one of its tabs. */
export const drawSheet = (seat, name, tab) => seat.run(draw, { name, tab });

/** A window that is open. The default is the newest dialog. */
export const drawWindow = (seat, { id } = seat.dialog) => seat.run(draw, { id });

export const sheetText = async (...inputs) => textOf(await drawSheet(...inputs));

export const windowText = async (...inputs) => textOf(await drawWindow(...inputs));

export const cardText = (seat) => seat.run(() => bench.textOf(bench.last));
