// Speaks with the device's own voices. Others would send the words to a server.

/** @typedef {import('./main.js').Dispatch} Dispatch */

/** Slower than talk between grown-ups. */
const RATE = 0.9;

/** @param {SpeechSynthesisVoice} voice */
function languageOf(voice) {
  return voice.lang.split(/[-_]/)[0].toLowerCase();
}

function localVoices() {
  return window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];
}

/**
 * @param {string} text
 * @param {string} language
 */
export function speak(text, language) {
  const voices = localVoices().filter((voice) => languageOf(voice) === language);
  const voice = voices.find((each) => each.default) ?? voices[0];
  window.speechSynthesis?.cancel();
  if (voice && text) {
    const utterance = new SpeechSynthesisUtterance(text);
    window.speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: RATE }));
  }
}

/** @param {Dispatch} dispatch */
export function listenForVoices(dispatch) {
  const report = () => dispatch({ type: 'voices', languages: localVoices().map(languageOf) });
  window.speechSynthesis?.addEventListener('voiceschanged', report);
  report();
}
