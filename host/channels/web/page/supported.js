// Tells a browser that is too old for these pages so. It is written for the oldest, with no modules or arrows.
(function () {
  var recent = window.CSS && CSS.supports && CSS.supports("aspect-ratio", "1") && Element.prototype.replaceChildren;
  if (recent) return;
  var notice = document.createElement("p");
  notice.id = "too-old";
  notice.setAttribute("role", "alert");
  notice.textContent =
    "This browser is too old for Partyhost. It needs Safari 15 (iOS 15), Chrome 88, Firefox 89 or newer. " +
    "Update it or use another, or just play by voice.";
  document.body.appendChild(notice);
  document.documentElement.className = "too-old";
})();
