document.querySelector("nav button")?.addEventListener("click", () => window.print());
