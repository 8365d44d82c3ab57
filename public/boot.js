// Runs before the app, to say why if that cannot start. Any browser has to read it, so it is ES5.
(function () {
  var page = document.documentElement;

  /** @param {Event} event */
  function noteFailure(event) {
    var file = event.target;
    var isStyle = file instanceof HTMLLinkElement && file.rel === 'stylesheet';
    // The build marks its own files so. What a host adds to the page may fail as it likes.
    var isOurs = file instanceof Element && file.hasAttribute('crossorigin');
    if (isOurs && (isStyle || file instanceof HTMLScriptElement)) {
      page.setAttribute('data-problem', 'not-loaded');
    }
  }

  // The Popover API is the newest feature that the app needs, in each of the three engines.
  // A file's failure to arrive does not bubble, so it is heard on its way down.
  if ('showPopover' in HTMLElement.prototype) addEventListener('error', noteFailure, true);
  else page.setAttribute('data-problem', 'too-old');

  document.addEventListener('DOMContentLoaded', function () {
    removeEventListener('error', noteFailure, true);
    var problem = page.getAttribute('data-problem');
    var message = problem && document.getElementById(problem);
    if (!message) return;
    message.removeAttribute('hidden');
    message.addEventListener('click', function (event) {
      if (event.target instanceof HTMLButtonElement) location.reload();
    });
  });
})();
