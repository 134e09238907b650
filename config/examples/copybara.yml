# A repository that Copybara keeps in step with an internal one.
#
# Copybara posts no notices. It opens a PR for each internal change under its own account, so the
# trailer in such a PR is believed, and the same trailer in anyone else's is shown as a claim.
diffs:
  systems:
    - name: Piper
      trailer: PiperOrigin-RevId
      pattern: '\b[0-9]+\b'
      url: https://review.example.com/cl/{id}
  exporters: ["copybara-service[bot]"]
