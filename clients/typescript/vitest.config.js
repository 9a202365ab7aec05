// Tests start servers and a browser, which is slow on a loaded machine.
export default { test: { testTimeout: 180_000, hookTimeout: 180_000 } };
