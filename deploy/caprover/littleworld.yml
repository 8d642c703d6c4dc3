# A CapRover template for the prebuilt image. Paste it under Apps > One-Click Apps > TEMPLATE.
captainVersion: 4

services:
  $$cap_appname:
    image: $$cap_image
    restart: always
    volumes:
      - $$cap_appname-data:/app/data
    environment:
      # CapRover's nginx reaches the app over a private network, at an address that changes.
      TRUSTED_PROXY: private
    caproverExtra:
      containerHttpPort: '8080'
      websocketSupport: 'true'

caproverOneClickApp:
  displayName: Little World
  description: A calm browser game in which a parent and a child look after a village.
  isOfficial: false
  variables:
    - id: $$cap_image
      label: Image
      description: The full name and tag of an image built from the project's Dockerfile.
      validRegex: /^\S+$/
  instructions:
    start: Worlds are kept in the persistent directory /app/data. Run one instance only.
    end: Under HTTP Settings, enable and force HTTPS, and check that Websocket Support is on.
