// Appended to simcord's app.js, whose names it uses. `words` is defined just before it.
document.title = "Tapete";
ui.viewer.parentElement.firstChild.textContent = words.viewer;
ui.viewer.setAttribute("aria-label", words.viewer);

function explain(text) {
  const note = Object.assign(document.createElement("p"), { id: "notice", textContent: text });
  document.body.replaceChildren(note);
}

{
  // The key after "#" is all that keeps other programs out, so it is never served; only remembered.
  const known = localStorage.getItem("key");
  if (hash) localStorage.setItem("key", hash);
  else if (known) location.replace(`#${known}`);
  else explain(words["no-key"]);
}

{
  const send = window.fetch;
  window.fetch = async (path, options = {}) => {
    // A reloaded page opens as the same member, in the same place.
    const opening = path === "/api/pages";
    const body = (opening && sessionStorage.getItem(hash)) || options.body;
    // Overtaken polls are ignored anyway, and aborting one would show as a failed request.
    const response = await send(path, { ...options, body, signal: undefined });
    if (opening && response.status === 401) explain(words["no-key"]);
    return response;
  };
  const terminate = terminateSession;
  terminateSession = (message) => { terminate(message); explain(words.ended); };
}

{
  // The channel, its threads and the member's DMs, as a row of tabs.
  const tabs = Object.assign(document.createElement("nav"), { id: "places" });
  ui.channel.prepend(tabs);
  const read = new Map();
  const goTo = (id) => dispatch("viewer", { viewer_id: state.viewerId, channel_id: id });
  let drawn = "";

  const update = updatePickers;
  updatePickers = (snapshot) => {
    update(snapshot);
    const { viewerId, channelId, places } = snapshot;
    sessionStorage.setItem(hash, JSON.stringify({ viewer_id: viewerId, target_id: channelId }));
    const shown = places.map(({ id, name, latest }) => {
      if (id === channelId) read.set(`${viewerId}/${id}`, latest);
      return { id, name, here: id === channelId, unread: read.get(`${viewerId}/${id}`) !== latest };
    });
    if (drawn === JSON.stringify(shown)) return;
    drawn = JSON.stringify(shown);
    tabs.replaceChildren(...shown.map(({ id, name, here, unread }) => {
      const tab = Object.assign(document.createElement("button"), { textContent: name });
      tab.ariaCurrent = String(here);
      tab.classList.toggle("unread", unread);
      tab.onclick = () => goTo(id);
      return tab;
    }));
  };

  ui.messageList.addEventListener("click", (event) => {
    const target = event.target.closest(".mention, a");
    const place = target && state.snapshot.places.findLast(({ id, name }) =>
      target.href ? target.href.includes(`/${id}/`) : name === target.textContent);
    if (!place) return;
    event.preventDefault();
    goTo(place.id);
  });
}

{
  // The preview's own few words.
  const own = {
    ".message-ephemeral-note": words.private,
    ".modal-root .button-primary[type=submit]": words.submit,
    ".modal-root .button-secondary, .select-cancel": words.cancel,
    ".select-apply": words.apply,
    ".message-edited, .message-edited-compact": ` (${words.edited})`,
  };
  new MutationObserver(() => {
    for (const [selector, text] of Object.entries(own)) {
      for (const element of document.querySelectorAll(selector)) {
        if (element.textContent !== text) element.textContent = text;
      }
    }
  }).observe(document.body, { childList: true, subtree: true });
}

{
  // The preview loses its place at the foot of the channel when a picture arrives late.
  const pane = ui.timeline;
  let following = true, newest = null;
  const follow = () => {
    const last = ui.messageList.lastElementChild;
    if (last !== newest) [newest, following] = [last, true];
    if (following) pane.scrollTop = pane.scrollHeight;
  };
  const letGo = () => { following = false; };
  new ResizeObserver(follow).observe(ui.messageList);
  new MutationObserver(follow).observe(ui.app, { attributeFilter: ["aria-busy"] });
  pane.addEventListener("wheel", (event) => event.deltaY < 0 && letGo(), { passive: true });
  pane.addEventListener("touchmove", letGo, { passive: true });
  pane.addEventListener("keydown", (event) => /Up|Home|Tab/.test(event.key) && letGo());
  pane.addEventListener("pointerdown", (event) => event.target === pane && letGo());
  pane.addEventListener("scroll", () => {
    following ||= pane.scrollHeight - pane.scrollTop - pane.clientHeight <= 1;
  });
}

{
  // A button that is redrawn between press and release is never clicked.
  ui.messageList.addEventListener("pointerdown", (event) => event.button || session.pause());
  for (const name of ["pointerup", "pointercancel", "blur"]) {
    window.addEventListener(name, () => state.contextId && setTimeout(session.resume));
  }
}

{
  // The preview keeps a menu's choice for ever, and sends nothing if it is picked again.
  const observe = selections.observe;
  selections.observe = (snapshot, validated) => {
    if (!state.dropdown && !snapshot.modal) selections.reset();
    observe(snapshot, validated);
  };
}

{
  // Opening a menu rebuilds every message, which can make the channel jump for a moment. Just
  // after this call the preview would close the menu for being off the screen.
  const update = updateCaptureRecipe;
  updateCaptureRecipe = () => {
    update();
    ui.messageList.querySelector(".preview-select.is-open")?.scrollIntoView({ block: "nearest" });
  };
}
