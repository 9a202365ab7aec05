package caipan_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/codes"

	"caipan.example/caipan"
	commonv1 "caipan.example/caipan/gen/common/v1"
)

type identity struct {
	certificate       *x509.Certificate
	key               *ecdsa.PrivateKey
	certFile, keyFile string
}

// issue makes a certificate for the name. With no issuer it is an authority's.
func issue(t *testing.T, name string, issuer *identity) *identity {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	check(t, err)
	folder := t.TempDir()
	id := &identity{key: key, certFile: filepath.Join(folder, "cert.pem"), keyFile: filepath.Join(folder, "key.pem")}
	id.certificate = &x509.Certificate{
		Subject: pkix.Name{CommonName: name}, DNSNames: []string{name},
		NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(time.Hour),
		IsCA: issuer == nil, BasicConstraintsValid: true,
	}
	if issuer == nil {
		issuer = id
	}
	certificate, err := x509.CreateCertificate(rand.Reader, id.certificate, issuer.certificate, key.Public(), issuer.key)
	check(t, err)
	private, err := x509.MarshalPKCS8PrivateKey(key)
	check(t, err)
	check(t, os.WriteFile(id.certFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}), 0o600))
	check(t, os.WriteFile(id.keyFile, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private}), 0o600))
	return id
}

func loadTLS(t *testing.T, caFile, certFile, keyFile string) *tls.Config {
	t.Helper()
	config, err := caipan.LoadTLS(caFile, certFile, keyFile)
	check(t, err)
	return config
}

func TestTLS(t *testing.T) {
	ca := issue(t, "ca", nil)
	server, address := issue(t, "localhost", ca), freeAddress(t)
	serve(t, address, "--tls-cert", server.certFile, "--tls-key", server.keyFile)
	named := strings.Replace(address, "127.0.0.1", "localhost", 1)
	trusting, naming := loadTLS(t, ca.certFile, "", ""), loadTLS(t, ca.certFile, "", "")
	naming.ServerName = "localhost"

	for _, target := range []string{named, named + "," + named} {
		check(t, deal(t.Context(), connect(t, target, caipan.WithTLS(trusting))))
	}
	for _, target := range []string{address, address + "," + address} {
		check(t, deal(t.Context(), connect(t, target, caipan.WithTLS(naming))))
		err := deal(t.Context(), connect(t, target, caipan.WithTLS(trusting), caipan.WithRetries(0)))
		equal(t, "names the cause", strings.Contains(failsWith(t, err, codes.Unavailable).Message, "x509"), true)
	}
	err := deal(t.Context(), connect(t, named, caipan.WithTLS(nil), caipan.WithRetries(0)))
	equal(t, "names the cause", strings.Contains(failsWith(t, err, codes.Unavailable).Message, "x509"), true)
	failsWith(t, deal(t.Context(), connect(t, named, caipan.WithRetries(0))), codes.Unavailable)
}

func TestMutualTLSAndKeys(t *testing.T) {
	const backendKey, clientKey = "backend-0123456789abcdef0123456789", "client-0123456789abcdef0123456789"
	ca := issue(t, "ca", nil)
	server, backend, stranger := issue(t, "localhost", ca), issue(t, "backend", ca), issue(t, "backend", issue(t, "other", nil))
	address := freeAddress(t)
	serve(t, address, "--tls-cert", server.certFile, "--tls-key", server.keyFile, "--tls-client-ca", ca.certFile,
		"--backend-keys", backendKey, "--client-keys", clientKey)
	call := func(as *identity, key string) error {
		config := loadTLS(t, ca.certFile, as.certFile, as.keyFile)
		config.ServerName = "localhost"
		return deal(t.Context(), connect(t, address, caipan.WithTLS(config), caipan.WithAPIKey(key), caipan.WithRetries(1)))
	}

	check(t, call(backend, backendKey))
	failsWith(t, call(&identity{}, backendKey), codes.Unavailable)
	failsWith(t, call(stranger, backendKey), codes.Unavailable)
	for _, key := range []string{"", "unknown"} {
		equal(t, "reason", failsWith(t, call(backend, key), codes.Unauthenticated).Reason, commonv1.ErrorReason_ERROR_REASON_BAD_API_KEY)
	}
	equal(t, "reason", failsWith(t, call(backend, clientKey), codes.PermissionDenied).Reason, commonv1.ErrorReason_ERROR_REASON_BACKEND_ONLY)
}

func TestLoadTLSNamesWhatIsWrong(t *testing.T) {
	one, other := issue(t, "one", nil), issue(t, "other", nil)
	for says, files := range map[string][3]string{
		"reading the CA":     {filepath.Join(t.TempDir(), "missing"), "", ""},
		"no PEM certificate": {one.keyFile, "", ""},
		"needs both":         {"", one.certFile, ""},
		"does not match":     {"", one.certFile, other.keyFile},
	} {
		if _, err := caipan.LoadTLS(files[0], files[1], files[2]); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}
