// Follows Emscripten's script in the worker. It passes requests to the library, and sends back what that says.
{
  const loading = /** @type {any} */ (globalThis).loadLibrary().then((/** @type {any} */ library) => {
    const send = library.addFunction((/** @type {number} */ text) => postMessage(library.UTF8ToString(text)), 'vp');
    return { library, send };
  });

  onmessage = async ({ data }) => {
    try {
      const { library, send } = await loading;
      const request = library.stringToNewUTF8(data);
      library._serve(request, send);
      library._free(request);
    } catch (error) {
      postMessage(JSON.stringify({ failure: `the solver has failed in this browser (${error})` }));
    }
  };
}
