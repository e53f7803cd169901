/** Foundry's hotkeys are off while a field, or a form's button, has the focus. The sandbox has one of them, T. */
export const keyboard = {
  get hasFocus() {
    const focused = document.activeElement;
    const { keyboardFocus } = focused.dataset;
    if (keyboardFocus !== undefined) return keyboardFocus !== "false";
    return focused.isContentEditable || focused.matches("input, select, textarea, form button");
  },
};

addEventListener("keydown", ({ code, shiftKey, ctrlKey, metaKey, altKey, repeat }) => {
  if (code !== "KeyT" || ctrlKey || metaKey || altKey || repeat || keyboard.hasFocus) return;
  const token = canvas.tokens?.get(document.querySelector(".token:hover")?.dataset.tokenId);
  token?.setTarget(!game.user.targets.has(token), { releaseOthers: !shiftKey });
});
