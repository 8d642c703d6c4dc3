import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/', 'local-data/'] },
  js.configs.recommended,
  {
    rules: {
      'array-callback-return': 'error',
      curly: 'error',
      eqeqeq: 'error',
      'no-duplicate-imports': 'error',
      'no-eval': 'error',
      'no-shadow': 'error',
      'no-throw-literal': 'error',
      'no-var': 'error',
      'object-shorthand': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['client/web/**', 'client/pages/**'],
    languageOptions: { globals: globals.browser },
  },
  {
    // It must also run in browsers that know no newer syntax.
    files: ['client/web/check.js'],
    languageOptions: { ecmaVersion: 5, sourceType: 'script', globals: { Uint8Array: 'readonly' } },
    rules: { 'no-var': 'off', 'object-shorthand': 'off' },
  },
  {
    files: ['client/web/worker/**'],
    languageOptions: { globals: { ...globals.serviceworker, BUILT_CLIENT: 'readonly' } },
  },
  {
    files: ['tools/**', 'tests/**'],
    languageOptions: { globals: globals.nodeBuiltin },
  },
  {
    // These tests hand functions to the page, where they run with its globals.
    files: ['tests/browser/**', 'tests/bench/{first_visit,frames,frame_trace}.js'],
    languageOptions: { globals: globals.browser },
  },
];
