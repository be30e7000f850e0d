/* "Copy embed code" under a record's page. Only the browser knows where the site has been put. */
(() => {
  "use strict";
  const loader = new URL("gin.js", document.currentScript.src).href;
  const box = document.currentScript.parentNode.querySelector("[data-gin-embed]");
  const [button, status, field] = box.children;
  box.hidden = false;

  button.onclick = async () => {
    const step = Number(box.closest("gin-steps").querySelector(".gin-now")?.id.replace("step-", ""));
    const more = step ? ` step="${step}"` : "";
    field.value = `<script src="${loader}"></script>\n<gin-deal link="${box.dataset.ginEmbed}"${more}></gin-deal>`;
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = status.dataset.copied;
    } catch {
      status.textContent = status.dataset.byHand;
      field.hidden = false;
      field.select();
    }
  };
})();
