/** Ignores calls while an earlier one is still under way, so that a double tap makes one thing. */
export function oneAtATime<Wish extends unknown[]>(make: (...wish: Wish) => Promise<void>): typeof make {
  let isBusy = false;
  return async (...wish) => {
    if (isBusy) return;
    isBusy = true;
    await make(...wish).finally(() => {
      isBusy = false;
    });
  };
}
