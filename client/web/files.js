// Saving a file to the device, and picking one from it.

const HEX = 16;
/** Safari reads a download some time after the click. */
const KEEP_DOWNLOAD_MS = 60_000;

/**
 * @param {string} name
 * @param {string} text
 */
function saveFile(name, text) {
  const address = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), KEEP_DOWNLOAD_MS);
}

/** @param {Uint8Array} bytes */
export function hexOf(bytes) {
  return Array.from(bytes, (byte) => byte.toString(HEX).padStart(2, '0')).join('');
}

/** @param {import('./main.js').Dispatch} dispatch */
export function createFiles(dispatch) {
  // It takes any kind of file, because a mail program may have renamed it.
  const picker = /** @type {HTMLInputElement} */ (document.getElementById('file'));
  return {
    saveFile,

    /** @param {string} mostBytes */
    pickFile(mostBytes) {
      picker.value = '';
      picker.onchange = async () => {
        const start = picker.files?.[0]?.slice(0, Number(mostBytes));
        if (start) {
          const bytes = await start.arrayBuffer().catch(() => new ArrayBuffer(0));
          dispatch({ type: 'file', hex: hexOf(new Uint8Array(bytes)) });
        }
      };
      picker.click();
    },
  };
}
