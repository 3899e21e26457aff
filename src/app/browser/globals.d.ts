// The objects that the wasm calls, by these names.
declare var device: typeof import("./device.js").device;
declare var pointer: typeof import("./pointer.js").pointer;
declare var boot: typeof import("./boot.js").boot;
declare var offline: typeof import("./offline.js").offline;
declare var editor: typeof import("./editor.js").editor;
