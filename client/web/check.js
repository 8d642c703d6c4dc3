// Runs before the game, in any browser however old, so that none is left with an endless wait.
(function () {
  // A module of one function that holds an empty `try`, which needs WebAssembly's exceptions.
  var HEADER = [0, 97, 115, 109, 1, 0, 0, 0];
  var DECLARATION = [1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
  var BODY = [10, 7, 1, 5, 0, 6, 64, 11, 11];

  function isNewEnough() {
    try {
      // Compiling, unlike validating, also fails where the page's policy is not understood.
      new WebAssembly.Module(new Uint8Array(HEADER.concat(DECLARATION, BODY)));
      return 'inert' in document.body;
    } catch (error) {
      console.error(error);
      return false;
    }
  }

  /** @param {string} screen */
  function stopLoading(screen) {
    if (document.body.getAttribute('data-screen') === 'loading') {
      document.body.setAttribute('data-screen', screen);
    }
  }

  if (!isNewEnough()) {
    stopLoading('unsupported');
  }
  /** @param {Event} event */
  function noteError(event) {
    if (event.target === window || event.target instanceof HTMLScriptElement) {
      stopLoading('failure');
    }
  }
  // A script that fails to arrive, or arrives as the wrong type, reports only to its own element.
  window.addEventListener('error', noteError, true);
})();
