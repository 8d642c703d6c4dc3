import morphdom from 'morphdom';

/** @typedef {{html: string, language: string, data: Record<string, string>}} Page */

let shownHtml = '';

/**
 * The panel on top. Its attribute names what it is about.
 * @param {HTMLElement} root
 */
function focusTakerIn(root) {
  return /** @type {HTMLElement | undefined} */ (
    [...root.querySelectorAll('[data-takes-focus]')].pop()
  );
}

/** @param {HTMLElement} root */
export function subjectOnTop(root) {
  return focusTakerIn(root)?.dataset.takesFocus;
}

/**
 * @param {HTMLElement} root
 * @param {string} html Escaped by client/ui/node.cpp.
 */
function patch(root, html) {
  const earlierSubject = subjectOnTop(root);
  morphdom(root, `<main>${html}</main>`, {
    childrenOnly: true,
    // What somebody is typing belongs to them.
    onBeforeElUpdated: (from, to) => from.tagName !== 'INPUT' && !from.isEqualNode(to),
  });
  const focusTaker = focusTakerIn(root);
  // Without this, a keyboard would start from the top again whenever its button went away.
  const hasLostFocus = document.activeElement === document.body;
  if (focusTaker && (focusTaker.dataset.takesFocus !== earlierSubject || hasLostFocus)) {
    (focusTaker.querySelector('input') ?? focusTaker).focus({ preventScroll: true });
  }
}

/**
 * What is to be printed is in one view only. It moves to where it stays while the printer needs it.
 * @param {HTMLElement} root
 */
function printIfAsked(root) {
  const pages = root.querySelector('[data-prints]');
  if (pages) {
    document.getElementById('paper')?.replaceChildren(...pages.children);
    window.print();
  }
}

/**
 * @param {HTMLElement} root
 * @param {Page} page
 */
export function showPage(root, { html, language, data }) {
  if (html !== shownHtml) {
    shownHtml = html;
    patch(root, html);
    printIfAsked(root);
  }
  // Setting it has every element's style worked out again, even if it is the same.
  if (document.documentElement.lang !== language) {
    document.documentElement.lang = language;
  }
  for (const name of Object.keys(document.body.dataset)) {
    if (!(name in data)) {
      delete document.body.dataset[name];
    }
  }
  Object.assign(document.body.dataset, data);
}

/**
 * The clipboard API does not exist on plain http, and this older way works everywhere.
 * @param {string} text
 */
export function copyText(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement('textarea'), {
    value: text,
    readOnly: true,
    className: 'unseen',
  });
  document.body.append(field);
  field.select();
  const wasCopied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) {
    focused.focus();
  }
  return wasCopied;
}
