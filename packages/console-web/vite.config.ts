import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  build: {
    // The content security policy allows no `data:` URL.
    assetsInlineLimit: 0,
    // One small sheet, so that the order of its rules does not depend on which page was opened first.
    cssCodeSplit: false,
    license: { fileName: ".vite/licences.json" },
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
