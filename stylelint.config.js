// Checks the stylesheets against the oldest Safari that we support, which is the browserslist in package.json.
export default {
  plugins: [
    // One of its dependencies needs tslib without saying so, which is why package.json lists that.
    "stylelint-browser-compat",
  ],
  rules: {
    "plugin/browser-compat": [
      true,
      {
        allow: {
          // Otherwise a bare property passes when Safari knows only its -webkit- form.
          prefix: false,
          features: [
            "at-rules.page", // Safari prints with its own margins.
            "properties.resize", // An iPad has no handle to drag.
            "properties.text-size-adjust", // Only mobile browsers enlarge text, and they have the -webkit- form.
            "properties.-webkit-tap-highlight-color", // A Mac has no tap highlight.
            "properties.text-wrap", // Lines wrap as usual.
          ],
        },
      },
    ],
    // Chrome restyles all that could follow any `:has()` whenever an element comes or goes.
    "selector-disallowed-list": [
      [/:has\((?:[^()]|\([^()]*\))*\)(?:[^\s,()]|\([^()]*\))*\)*\s+\S/],
      { splitList: true },
    ],
    // What the plugin cannot see. Nesting needs 17.2, these functions 17.5 and 26, and relative colours 18.
    "max-nesting-depth": 0,
    "function-disallowed-list": ["light-dark", "contrast-color"],
    "declaration-property-value-disallowed-list": {
      "/.*/": [/\(\s*from\s/],
      // Alternative text, after a slash, needs 17.4.
      content: [/^("[^"]*"|\([^)]*\)|[^"(/])*\//],
      // The shorthand needs 26.2 for anything but the line. Use the longhands.
      "text-decoration": [/\s/],
    },
  },
};
