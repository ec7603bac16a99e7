"""A few lines added to the preview's own script, whose `ui` and `session` they use."""

from typing import Any

from simcord.preview._server import PreviewServer

ADDITIONS = """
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
        if request.path == "/app.js":
            response.text += ADDITIONS
        return response
