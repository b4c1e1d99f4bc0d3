import fc from "fast-check";

// One seed for every property test, so that a failure repeats.
fc.configureGlobal({ seed: 1983 });
