import fc from "fast-check";

// Property tests see the same cases on every run, so a failure can be repeated.
fc.configureGlobal({ seed: 20270102 });
