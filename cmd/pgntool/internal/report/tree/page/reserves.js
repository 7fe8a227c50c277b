// What a variant has besides the board: the pieces that each side can drop, or the checks that it still needs.
/* global add, addButton, byId, counted, drawPiece */
/* exported showReserves */

/**
 * @param {Element} holder
 * @param {string[]} letters of one side's pieces
 * @param {string} held
 * @param {((piece: string) => void) | undefined} hold is given if that side may move
 */
function addPocket(holder, letters, held, hold) {
  for (const letter of new Set(letters)) {
    const piece = `${letter.toUpperCase()}@`;
    const count = letters.filter((each) => each === letter).length;
    const button = addButton(holder, "", "", () => hold?.(piece === held ? "" : piece));
    Object.assign(button, { value: letter, disabled: !hold, ariaLabel: `${count} ${piece[0]}`, ariaPressed: String(Boolean(hold) && piece === held) });
    drawPiece(add(button, "span", "board"), letter);
    if (count > 1) add(button, "b", "", String(count));
  }
}

/**
 * @param {string} fen or the part of it that has the pockets or the checks
 * @param {string} [held] the piece that is picked up, such as "N@"
 * @param {(piece: string) => void} [hold] picks one up, or none for ""
 */
function showReserves(fen, held = "", hold = undefined) {
  const pockets = fen.match(/\[(.*)\]/)?.[1];
  const checks = fen.match(/(\d)\+(\d)/)?.slice(1);
  const strip = byId("reserves");
  strip.hidden = pockets === undefined && !checks;
  strip.replaceChildren();
  if (strip.hidden) return;
  ["White", "Black"].forEach((name, side) => {
    const holder = add(strip, "div");
    add(holder, "span", "quiet", checks ? `${name} needs ${counted(Number(checks[side]), "check")}` : name);
    const isToMove = fen.includes(side ? " b " : " w ");
    addPocket(holder, pockets?.match(side ? /[a-z]/g : /[A-Z]/g) ?? [], held, isToMove ? hold : undefined);
  });
}
