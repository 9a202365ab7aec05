package caipan

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
)

// What a client does unless an [Option] says otherwise.
const (
	DefaultTimeout = 10 * time.Second
	DefaultRetries = 4
)

const maxLanguageBytes = 256

// An Option changes how [Connect] sets a client up.
type Option func(*settings)

type settings struct {
	apiKey   string
	language string
	timeout  time.Duration
	retries  int
	tls      *tls.Config
	dial     []grpc.DialOption
}

// WithAPIKey sends "authorization: Bearer KEY" with every call. An empty key sends nothing. Without [WithTLS] the
// key travels in the clear.
func WithAPIKey(key string) Option { return func(s *settings) { s.apiKey = key } }

// WithLanguage sets the language of refusals: "en", the default, or "zh". [InLanguage] sets it for one call.
func WithLanguage(language string) Option { return func(s *settings) { s.language = language } }

// WithTimeout sets how long a call may take, retries included, where its context has no deadline. Zero is no limit.
func WithTimeout(timeout time.Duration) Option { return func(s *settings) { s.timeout = timeout } }

// WithRetries sets how often a call is made again after UNAVAILABLE, or a stopping server's CANCELLED. The
// pauses double from 0.1 s up to 1 s.
func WithRetries(retries int) Option { return func(s *settings) { s.retries = retries } }

// WithTLS turns TLS on. A nil config trusts the system's roots, and [LoadTLS] makes one from files.
func WithTLS(config *tls.Config) Option {
	if config == nil {
		config = &tls.Config{}
	}
	return func(s *settings) { s.tls = config }
}

// WithDialOptions adds gRPC's own options, such as a tracing handler. They apply after the client's.
func WithDialOptions(options ...grpc.DialOption) Option {
	return func(s *settings) { s.dial = append(s.dial, options...) }
}

// LoadTLS reads PEM files into a config for [WithTLS]. caFile says who may sign the server's certificate, and is
// empty for the system's roots. certFile and keyFile are the client's own, and are empty without mutual TLS.
func LoadTLS(caFile, certFile, keyFile string) (*tls.Config, error) {
	config := &tls.Config{}
	if caFile != "" {
		pem, err := os.ReadFile(caFile)
		if err != nil {
			return nil, fmt.Errorf("caipan: reading the CA: %w", err)
		}
		config.RootCAs = x509.NewCertPool()
		if !config.RootCAs.AppendCertsFromPEM(pem) {
			return nil, fmt.Errorf("caipan: %s holds no PEM certificate", caFile)
		}
	}
	if (certFile == "") != (keyFile == "") {
		return nil, errors.New("caipan: mutual TLS needs both a certificate and its key")
	}
	if certFile != "" {
		pair, err := tls.LoadX509KeyPair(certFile, keyFile)
		if err != nil {
			return nil, fmt.Errorf("caipan: reading the client certificate: %w", err)
		}
		config.Certificates = []tls.Certificate{pair}
	}
	return config, nil
}

func (s *settings) check() error {
	switch {
	case !printable(s.apiKey) || strings.Contains(s.apiKey, " "):
		return errors.New("the API key must be printable ASCII, without spaces or line breaks")
	case !validLanguage(s.language):
		return errors.New(`the language must be a tag such as "en" or "zh"`)
	case s.timeout < 0:
		return errors.New("the timeout may not be negative")
	case s.retries < 0:
		return errors.New("retries may not be negative")
	}
	return nil
}

func (s *settings) credentials() credentials.TransportCredentials {
	if s.tls == nil {
		return insecure.NewCredentials()
	}
	return credentials.NewTLS(s.tls)
}

func validLanguage(language string) bool {
	return len(language) <= maxLanguageBytes && printable(language)
}

// printable reports whether gRPC can carry the text as metadata.
func printable(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' })
}
