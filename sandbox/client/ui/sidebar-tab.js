import { ApplicationV2 } from "../applications/application.js";

/** One tab of the sidebar. A system may put a subclass in `CONFIG.ui`. */
export class AbstractSidebarTab extends ApplicationV2 {
  static tabName;
  static DEFAULT_OPTIONS = { tag: "section", classes: ["sidebar-tab"], window: { frame: false, positioned: false } };

  _initializeApplicationOptions(options) {
    const merged = super._initializeApplicationOptions(options);
    const { tabName } = this.constructor;
    return { ...merged, id: tabName, classes: [...merged.classes, `${tabName}-sidebar`] };
  }

  get tabName() {
    return this.constructor.tabName;
  }

  get active() {
    return ui.sidebar.tabGroups.primary === this.tabName;
  }

  activate() {
    ui.sidebar.changeTab(this.tabName, "primary");
    if (!ui.sidebar.expanded) ui.sidebar.expand();
  }

  /** It takes over from the empty panel that the sidebar holds for it. */
  _insertElement(element) {
    const { hidden, ariaLabel } = document.getElementById(this.id);
    super._insertElement(Object.assign(element, { hidden, ariaLabel }));
  }

  _replaceHTML(children, content) {
    content.replaceChildren(...children);
  }

  /** The sidebar stays when every window is closed. */
  async close() {
    return this;
  }
}

/** A context menu's entry in the shape that this generation has. */
export const menuEntry = (label, visible, use) =>
  game.release.generation < 14
    ? { name: label, condition: visible, callback: use }
    : { label, visible, onClick: (event, target) => use(target) };
