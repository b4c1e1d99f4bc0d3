import type { PluginOption } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { CONTENT_POLICY } from "../src/client/content-policy.ts";

/** Makes the page installable, and keeps every file of it for use offline. */
export function offline(): PluginOption {
  return [
    {
      // A static host sends no headers of ours.
      name: "content-policy",
      transformIndexHtml: () => [
        {
          tag: "meta",
          attrs: { "http-equiv": "Content-Security-Policy", content: CONTENT_POLICY },
          injectTo: "head-prepend",
        },
      ],
    },
    VitePWA({
      injectRegister: "script-defer",
      includeManifestIcons: false,
      manifest: {
        name: "Setpiece",
        short_name: "Setpiece",
        theme_color: "#12100e",
        background_color: "#12100e",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      workbox: {
        globPatterns: ["**/*"],
        maximumFileSizeToCacheInBytes: 10_000_000,
        clientsClaim: true,
        // A new release waits until every tab of the old one has closed, so it never interrupts play.
        skipWaiting: false,
        inlineWorkboxRuntime: true,
      },
    }),
  ];
}
