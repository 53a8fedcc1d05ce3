// Input that miniquad's gl.js leaves out or gets wrong.
"use strict";

function completeInput() {
  // gl.js cuts off file names that are not ASCII, and reads files of any size.
  window.ondrop = (event) => {
    event.preventDefault();
    receiveFiles(event.dataTransfer.files);
  };

  const isInEditor = ({ target }) => target.closest?.("#editor");
  const paste = (event) => {
    if (isInEditor(event)) return;
    event.stopPropagation();
    event.preventDefault();
    const text = event.clipboardData.getData("text");
    if (text) inbox.pasted.push(text);
    wake();
  };
  // Captured, so that gl.js does not keep a copy.
  addEventListener("paste", paste, true);
  addEventListener("popstate", wake);
  addEventListener("hashchange", wake);

  // On another screen the page may keep its size in points, and so get no resize event.
  const watchPixelRatio = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, { once: true });
    onresize();
    wake();
  };
  watchPixelRatio();

  const isGuest = window.parent !== window;

  // ⌘ counts as Ctrl, the app's shortcuts are kept from the browser, and pasting is left to it.
  for (const type of ["onkeydown", "onkeyup"]) {
    const pass = canvas[type];
    canvas[type] = (event) => {
      const { shiftKey, altKey, repeat } = event;
      const ctrlKey = (event.ctrlKey && !altKey) || event.metaKey;
      // A shortcut goes by its letter, wherever the layout has that.
      const isLetter = ctrlKey && /^[a-z]$/i.test(event.key);
      const code = isLetter ? `Key${event.key.toUpperCase()}` : event.code;
      if ((ctrlKey && code === "KeyV") || (altKey && /^Arrow(Left|Right)$/.test(code))) return;
      if (ctrlKey && !shiftKey && /^Key[OSIEKYZ]$/.test(code)) event.preventDefault();
      // For these two keys gl.js types / and ', whatever the layout and Shift make of them.
      if (code === "Slash" || code === "Quote") {
        event.preventDefault();
        if (event.type === "keydown" && !ctrlKey && event.key.length === 1) wasm_exports.key_press(event.key.charCodeAt(0));
        return wake();
      }
      // A key that steps the app must not also scroll the page round an iframe.
      if (/^(Page(Up|Down)|Home|End)$/.test(code) && !ctrlKey) event.preventDefault();
      // After the app's last control, Tab goes on to the course page.
      const leaves = isGuest && code === "Tab" && tabWraps[Number(shiftKey)];
      if (leaves && shiftKey) return;
      // Keys that gl.js has no code for make it log an error.
      if (code) pass({ code, ctrlKey, shiftKey, altKey, repeat, preventDefault: () => leaves || event.preventDefault() });
    };
  }
  // Safari sends the letter of a shortcut as text too.
  const type = canvas.onkeypress;
  canvas.onkeypress = (event) => void (event.metaKey || type(event));

  // In an iframe, the course page scrolls on until the app has been clicked or tapped.
  const isResting = () => isGuest && !document.hasFocus();
  document.documentElement.classList.toggle("guest", isGuest);
  for (const type of ["touchstart", "touchmove", "touchend", "pointerdown", "pointermove", "pointerup"]) {
    addEventListener(type, (event) => isResting() && event.pointerType !== "mouse" && event.stopPropagation(), true);
  }
  // After that, a swipe that takes hold of nothing still scrolls it, which gl.js would prevent.
  const leaveToPage = (event) => {
    if (!isGuest || isResting() || event.touches.length > 1) return;
    if (event.type === "touchstart") [1, 2].forEach(() => wasm_exports.frame());
    if (event.type === "touchend" ? !event.cancelable : !holdsPointer) event.preventDefault = () => {};
  };
  for (const type of ["touchstart", "touchmove", "touchend"]) addEventListener(type, leaveToPage, true);
  canvas.addEventListener("click", () => isResting() && canvas.focus());

  // gl.js drops the fractions of a wheel's movement. A trackpad's pinch is very small ones, with Ctrl.
  let fraction = 0;
  const wheel = (event) => {
    if (isInEditor(event)) return;
    event.stopPropagation();
    if (isResting()) return;
    event.preventDefault();
    const isPinch = event.ctrlKey && Math.abs(event.deltaY) < 20;
    const distance = fraction - event.deltaY * (isPinch ? 6 : 1);
    fraction = distance % 1;
    wasm_exports.mouse_wheel(-event.deltaX, distance - fraction);
  };
  addEventListener("wheel", wheel, { capture: true, passive: false });

  // Leaving full screen through the browser ends presenting too, as F5 would. The app may be ending it already.
  const endPresenting = () => {
    if (!wantsFullScreen || document.fullscreenElement) return;
    wasm_exports.key_down(into_sapp_keycode("F5"), 0, false);
    wasm_exports.key_up(into_sapp_keycode("F5"), 0);
  };
  addEventListener("fullscreenchange", () => setTimeout(endPresenting, 300));

  // A drag goes on when the pointer leaves the page or its iframe.
  canvas.addEventListener("pointerdown", (event) => {
    if (!keyboard.wanted) canvas.focus();
    if (event.pointerType === "mouse") canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  // The first finger is also the pointer, which is all that buttons know about.
  let place;
  const finger = (type, act) =>
    canvas.addEventListener(type, (event) => {
      if (event.pointerType === "mouse" || !event.isPrimary) return;
      // A finger that the browser has taken for scrolling has no place any more.
      if (type !== "pointercancel") place = mouse_relative_position(event.clientX, event.clientY);
      const { x, y } = place;
      wasm_exports.mouse_move(x, y);
      act?.(x, y, 0);
    });
  let leave;
  const lift = (x, y) => {
    wasm_exports.mouse_up(x, y, 0);
    // Or the button that was tapped would stay lit, and show its tooltip.
    leave = setTimeout(() => wasm_exports.mouse_move(-100, -100), 150);
  };
  finger("pointerdown", (x, y) => {
    clearTimeout(leave);
    wasm_exports.mouse_down(x, y, 0);
  });
  finger("pointermove");
  finger("pointerup", lift);
  finger("pointercancel", lift);
}
