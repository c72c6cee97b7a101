window.SwaggerUIBundle({
  url: new URL('api/openapi.json', document.baseURI).href,
  dom_id: '#docs',
  // The default validator is a third party's.
  validatorUrl: null,
  // Swagger UI gives this list no name.
  onComplete: () => document.querySelector('#servers')?.setAttribute('aria-label', 'Server'),
});
