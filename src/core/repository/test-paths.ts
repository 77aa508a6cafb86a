const TEST_FOLDER = /(^|\/)(tests?|specs?|e2e|testdata|fixtures|__(tests|mocks|snapshots|fixtures)__|[^/]+\.tests?)\//i;
const TEST_NAME = /(^|[/._-])(tests?|specs?|conftest)[._-][^/]*$|[._]cy\.\w+$|\.(feature|bats)$/i;
const TEST_CLASS = /[a-z\d](Tests?|Spec|IT)\.\w+$/;

/** By its name alone, in any language. Fixtures count. */
export const isTestLike = (path: string): boolean =>
  [TEST_FOLDER, TEST_NAME, TEST_CLASS].some((rule) => rule.test(path));
