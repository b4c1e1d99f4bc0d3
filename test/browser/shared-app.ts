import { afterAll, afterEach, expect } from "vitest";
import { type App, startApp } from "./app.ts";

/** One app for the tests of a file. Each test starts with no page open, and fails on any error in one. */
export async function sharedApp(): Promise<App> {
  const app = await startApp();
  afterEach(async () => {
    for (const context of app.browser.contexts()) await context.close();
    expect(app.errors.splice(0)).toEqual([]);
  });
  afterAll(() => app.close());
  return app;
}
