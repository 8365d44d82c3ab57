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

  /** Asks now for the code of the page that the address names, which the first script will import. */
  function fetchPage() {
    var view = new URLSearchParams(location.search).get('view') === 'player' ? 'player' : 'editor';
    var list = document.querySelector('meta[name=' + view + '-scripts]');
    page.setAttribute('data-view', view);
    if (!list) return;
    String(list.getAttribute('content'))
      .split(' ')
      .forEach(function (file) {
        var script = document.createElement('script');
        script.type = 'module';
        script.crossOrigin = '';
        script.src = file;
        document.head.appendChild(script);
      });
  }

  // The Popover API is the newest feature that the app needs, in each of the three engines.
  // A file's failure to arrive does not bubble, so it is heard on its way down.
  if ('showPopover' in HTMLElement.prototype) {
    addEventListener('error', noteFailure, true);
    fetchPage();
  } else {
    page.setAttribute('data-problem', 'too-old');
  }

  function showProblem() {
    removeEventListener('error', noteFailure, true);
    var problem = page.getAttribute('data-problem');
    var message = problem && document.getElementById(problem);
    if (!message) return;
    message.removeAttribute('hidden');
    message.addEventListener('click', function (event) {
      if (event.target instanceof HTMLButtonElement) location.reload();
    });
  }

  document.addEventListener('DOMContentLoaded', showProblem);
  // From src/app/main.ts, if the page's own code does not arrive.
  document.addEventListener('not-loaded', function () {
    page.setAttribute('data-problem', 'not-loaded');
    showProblem();
  });
})();
