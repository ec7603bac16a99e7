"""A few lines added to the preview's style and to its script, whose names they use."""

from typing import Any

from simcord.preview._server import PreviewServer

STYLE = """
/* All five cards of a discard fit the list, which has a fixed height. */
.select-list .select-option { min-height: 0; height: 32px; padding-block: 0 }
"""
SCRIPT = """
document.title = "Tapete";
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
  ui.sidebar.addEventListener("click", letGo);
  pane.addEventListener("scroll", () => {
    following ||= pane.scrollHeight - pane.scrollTop - pane.clientHeight <= 1;
  });

  // A button that is redrawn between press and release is never clicked.
  ui.messageList.addEventListener("pointerdown", (event) => event.button || session.pause());
  for (const name of ["pointerup", "pointercancel", "blur"]) {
    window.addEventListener(name, () => state.contextId && setTimeout(session.resume));
  }
}
"""


class ScriptedServer(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if addition := {"/app.js": SCRIPT, "/preview.css": STYLE}.get(request.path):
            response.text += addition
        return response
